# What the scripts of this folder share. They run at the top of the source.
# shellcheck shell=sh

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

# require_plain_name VARIABLE VALUE
require_plain_name() {
  case $2 in
    '' | [!A-Za-z0-9]* | *[!A-Za-z0-9._+-]*)
      fail "$1='$2' is not a plain name: letters and digits, and after the first also . _ + -" ;;
  esac
}

# Sets $scratch to a folder that goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  trap 'exit 1' HUP INT TERM
}

# In seconds. It dates what is built, so that the same source gives the same bytes.
source_time() {
  if [ -n "${SOURCE_DATE_EPOCH-}" ]; then
    echo "$SOURCE_DATE_EPOCH"
  elif ! { [ -e .git ] && git log -1 --format=%ct 2>/dev/null; }; then
    date -r CHANGELOG.md +%s
  fi
}

# Prints the copyright file of a Debian package, or the tarball's copy of it.
licence_of() {
  for file in "bundled/licences/$1.txt" "/usr/share/doc/$1/copyright"; do
    [ -f "$file" ] || continue
    cat "$file"
    return
  done
  fail "$file is missing, and the library may not be passed on without its licence."
}

# The header-only libraries, as PACKAGE:HEADER.
# shellcheck disable=SC2034 # the scripts use it
header_libraries='libcli11-dev:CLI/App.hpp libfmt-dev:fmt/core.h nlohmann-json3-dev:nlohmann/json.hpp'
