#!/bin/sh
# install-tool.sh NAME=VERSION DIR: installs a conda-forge package under DIR.
set -eu
if ! command -v micromamba > /dev/null; then
    echo "This needs $1 from conda-forge, which Debian does not have, and micromamba to install it." >&2
    echo "Put micromamba on the PATH, or name your own copy of the tool, as in: make synth YOSYS=/path/to/yosys" >&2
    exit 2
fi
echo "Installing $1 under $2"
mkdir -p "$(dirname "$2")"
micromamba create --quiet --yes --channel conda-forge --prefix "$(realpath -m "$2")" "$1"
