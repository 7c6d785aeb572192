# What the launchers for macOS and Linux do. Any arguments go to "sandtable serve".
cd "$(dirname "$0")/.." || exit 2

# The window closes when this ends, so a failure waits to be read.
fail() {
  if [ -t 0 ]; then
    printf '\nPress Enter to close this window. '
    read -r _
  fi
  exit 2
}

has_node() {
  command -v npm >/dev/null && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null
}

# nodejs.org has people install with nvm, which only a shell that is typed in loads by itself.
export NVM_DIR="${NVM_DIR:-$HOME/.nvm}"
if ! has_node && [ -s "$NVM_DIR/nvm.sh" ]; then . "$NVM_DIR/nvm.sh"; fi

if ! has_node; then
  echo 'Sandtable runs on Node, which is free. This computer has none, or one that is too old.'
  echo
  echo '  1. Go to https://nodejs.org/en/download and choose the LTS version.'
  echo '  2. On a Mac, get the macOS Installer and run it. On Linux, follow the steps on that page.'
  echo '  3. Start Sandtable again.'
  fail
fi

node scripts/prepare.js && node dist/cli/main.js serve --open "$@" || fail
