#!/bin/sh
# setup.sh [lint] [signoff]: installs whichever Debian or Ubuntu packages are missing.
set -eu

build='gcc g++ make perl pkg-config ccache verilator
       libglib2.0-dev libyaml-dev libpng-dev libexpat1-dev zlib1g-dev libzstd-dev libjansson-dev liblz4-dev libsdl2-dev libsystemc-dev'
tests='check srecord libpixman-1-dev tiled 64tass cc65 parallel jq time gtkwave xvfb xdotool'
lint='clang-format clang-tidy shellcheck'
signoff='clang libclang-rt-dev z3 python3 iverilog chromium'

wanted="$build $tests"
for group; do
    case $group in
        lint) wanted="$wanted $lint" ;;
        signoff) wanted="$wanted $signoff" ;;
        *) echo "Usage: $0 [lint] [signoff]" >&2 && exit 2 ;;
    esac
done

if ! command -v apt-get > /dev/null; then
    echo "This needs apt-get. On another system, install the equivalents of: $wanted" >&2
    exit 2
fi

set --
for package in $wanted; do
    if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2> /dev/null)" != installed ]; then
        set -- "$@" "$package"
    fi
done
if [ $# -eq 0 ]; then
    echo 'Every package is already installed.'
    exit 0
fi

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}
echo "Installing $*"
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
