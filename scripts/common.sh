# Shared by the scripts in this folder. All that it prints goes to stderr, which leaves stdout to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build/release

# install_packages GROUP: installs the packages of that group in packages.txt that are missing.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian: install the equivalents of scripts/packages.txt yourself." >&2
        return
    fi
    local wanted installed missing
    wanted=$(awk -v group="$1" '$1 == group { print $2 }' "$root/scripts/packages.txt" | sort)
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | awk '$1 == "installed" { print $2 }' | sort)
    mapfile -t missing < <(comm -23 <(echo "$wanted") <(echo "$installed"))
    ((${#missing[@]})) || return 0

    echo "Installing missing Debian packages: ${missing[*]}" >&2
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build_targets TARGET...
build_targets() {
    install_packages run
    [[ -f $build/build.ninja ]] || cmake -S "$root" --preset release >&2
    cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@" >&2
}
