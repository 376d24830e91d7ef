# What .ci/run and .ci/dist share to install their tools.

# The tests judge programs in five languages. Each is a program and its Debian package.
languages="python3:python3 node:nodejs javac:default-jdk-headless cc:gcc ps:procps"

install_target() {
    rustup target list --installed | grep -qx "$1" || rustup target add "$1"
}

# install_missing PROGRAM:PACKAGE...
install_missing() {
    missing=
    for need in "$@"; do
        command -v "${need%:*}" >/dev/null || missing="$missing ${need#*:}"
    done
    if [ -n "$missing" ]; then
        [ "$(id -u)" = 0 ] && as_root= || as_root=sudo
        $as_root apt-get update
        $as_root apt-get install --yes $missing
    fi
}
