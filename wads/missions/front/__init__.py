"""What stands round the maps: title, menus, briefings and endings."""
