#!/bin/sh
# Puts Tabletop in your desktop's menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
# In a command, % is doubled and " ` $ \ are escaped. Then, as in any value, each \ is doubled.
folder=$(printf '%s' "$here" | sed -e 's/%/%%/g' -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g')
icons=$(printf '%s' "$here" | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/tabletop.desktop"
    # Through env, as GNOME looks for the program before it reads %% as %.
    printf 'Exec=env "%s/tabletop" %%f\n' "$folder"
    printf 'Icon=%s/tabletop.png\n' "$icons"
} > "$menu/tabletop.desktop"
echo "Added: $menu/tabletop.desktop"
