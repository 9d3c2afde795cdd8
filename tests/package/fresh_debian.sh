#!/usr/bin/env bash
# fresh_debian.sh RELEASE FOLDER: does the README's two commands on the last commit, in a new root of
# that release of Debian. It needs to be root, and takes packages from where this machine does.
set -euo pipefail
cd "$(dirname "$0")/../.."
release=$1
root=$PWD/$2

# shellcheck disable=SC2016 # apt fills it in
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
rm -rf --one-file-system "$root"
debootstrap --variant=minbase "$release" "$root" ${mirror:+"$mirror"}
apt-config dump | grep -i '^Acquire::.*proxy' >"$root/etc/apt/apt.conf.d/90proxy" || true
mkdir "$root/bokgi"
git archive HEAD | tar -x -C "$root/bokgi"

# The mounts are this command's own, and end with it.
# shellcheck disable=SC2016 # the inner shell fills it in
unshare --mount --propagation private sh -ec '
  mount --rbind /proc "$1/proc"
  mount --rbind /dev "$1/dev"
  chroot "$1" env -u BOKGI_CORPUS LC_ALL=C.UTF-8 sh -ec "cd /bokgi; ./run demo; ./run test"' sh "$root"
