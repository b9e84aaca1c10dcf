"""The GM's window around the screens: its menus, keys, saving and side windows."""
