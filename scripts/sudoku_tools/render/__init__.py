"""Pages and pictures, and the markup that they are written in."""
