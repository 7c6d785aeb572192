#!/bin/sh
# Double-click this to start Sandtable and open it in your browser.
exec /bin/sh "$(dirname "$0")/scripts/launch.sh" "$@"
