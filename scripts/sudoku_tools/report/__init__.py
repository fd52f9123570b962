"""What the pages of scripts/profile say."""
