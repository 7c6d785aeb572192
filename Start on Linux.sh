#!/bin/sh
# Double-click this, or right-click it and choose "Run as a Program", to start Sandtable and open it in your browser.
launch="$(cd "$(dirname "$0")" && pwd)/scripts/launch.sh"

# A file manager gives it no window, and then there would be nothing to read and no way to stop it.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in 'ptyxis --' 'gnome-terminal --' 'konsole -e' 'xfce4-terminal -x' 'x-terminal-emulator -e' 'xterm -e'; do
    command -v "${terminal% *}" >/dev/null && exec "${terminal% *}" "${terminal#* }" /bin/sh "$launch" "$@"
  done
fi
exec /bin/sh "$launch" "$@"
