"""What the measurements show, as data. The words for it are in `report`."""
