#!/bin/sh
# install.sh BUILD_DIR VERSION PREFIX [DESTDIR]: installs a finished build.
set -eu
build=$1
version=$2
prefix=$(realpath -ms "$3")
root=${4-}$prefix
umask 022

install -D -t "$root/bin" "$build/wf16"
[ ! -e "$build/wf16-systemc" ] || install -t "$root/bin" "$build/wf16-systemc"
install -D -m 644 -t "$root/lib" "$build/libwf16.a"
install -D -m 644 -t "$root/include" model/wf16.h model/wf16_regs.h
install -D -m 644 scripts/completion.bash "$root/share/bash-completion/completions/wf16"
install -D -m 644 -t "$root/share/doc/wf16" README.md CHANGELOG.md LICENSE
mkdir -p "$root/share/wf16" "$root/share/man/man1" "$root/lib/pkgconfig"
cp -R docs "$root/share/doc/wf16"
cp -R vectors asm examples/emulator "$root/share/wf16"

cat > "$root/lib/pkgconfig/wf16.pc" << END
prefix=\${pcfiledir}/../..

Name: wf16
Description: Golden model of the WF16 video core
Version: $version
Cflags: -I\${prefix}/include
Libs: -L\${prefix}/lib -lwf16
END

# The manual page is made from the command's own help.
verbatim() {
    echo .nf
    sed 's/\\/\\e/g; s/-/\\-/g; s/^[.'\'']/\\\&&/'
    echo .fi
}
{
    printf '.TH WF16 1 "" "WF16 %s"\n.SH NAME\n' "$version"
    printf '%s\n' 'wf16 \- co-simulate the WF16 video core against its golden model' '.SH SYNOPSIS'
    "$build/wf16" --help | verbatim
    echo '.SH COMMANDS'
    for command in $("$build/wf16" --help | awk '/^  [a-z]/ { print $1 }'); do
        echo ".SS $command"
        "$build/wf16" "$command" --help | verbatim
    done
    echo '.SH FILES'
    printf '%s\n' "$prefix/share/doc/wf16     the manual" "$prefix/share/wf16/vectors example scenes" | verbatim
} > "$root/share/man/man1/wf16.1"

echo "Installed under $root. Try: wf16 run $prefix/share/wf16/vectors/showcase.yaml --frames 1 --png showcase.png"
