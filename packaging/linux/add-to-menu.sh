#!/bin/sh
# Puts Limiar in this user's applications menu. Run it again after moving the folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/limiar.desktop

install -D -m 644 "$here/limiar.svg" "$data/icons/hicolor/scalable/apps/limiar.svg"
install -D -m 644 "$here/limiar.png" "$data/icons/hicolor/256x256/apps/limiar.png"
mkdir -p "$data/applications"
# A desktop entry is unescaped twice: as a string, then as a command.
program=$(printf '%s\n' "$here/limiar" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/limiar.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} >"$entry"
printf '%s\n' "$entry"
