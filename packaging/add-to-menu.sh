#!/bin/sh
# Puts Tabletop in your desktop's menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/tabletop.desktop"
    printf 'Exec="%s/tabletop" %%f\nIcon=%s/tabletop.png\n' "$here" "$here"
} > "$menu/tabletop.desktop"
echo "Added: $menu/tabletop.desktop"
