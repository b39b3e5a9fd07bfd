# shellcheck shell=bash
# Finds or installs what the scripts need. Sourced from the project's root.
# Tools are kept in one folder for each user, so a second clone installs nothing.

TOOLS=${UNJAM_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/unjam}
WASM_TARGET=wasm32-unknown-unknown
# The code passes the lints of these two. conda-forge has no wasm32 library for the first.
RUSTUP_RUST=1.95.0
CONDA_RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
ESBUILD=0.28.0
ACTIONLINT=1.7.12
SHELLCHECK=0.11.0
PYTHON=3.12

say() { printf '==> %s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

conda_command() { command -v micromamba || command -v mamba || command -v conda; }

# from_conda FOLDER PACKAGE...: installs the packages once and puts them first on PATH.
from_conda() {
  local prefix=$TOOLS/$1 conda
  shift
  if [[ ! -e $prefix/.installed ]]; then
    conda=$(conda_command) || return 1
    say "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@" >&2 || return 1
    touch "$prefix/.installed"
  fi
  PATH=$prefix/bin:$PATH
}

# from_release PROGRAM REPOSITORY VERSION ARCHIVE: unpacks its makers' build once and puts it first on
# PATH. The program is given by its path in the archive.
from_release() {
  local root=$TOOLS/release-${1##*/}-$3
  if [[ ! -e $root/.installed ]]; then
    say "Downloading ${1##*/} $3 into $root"
    mkdir -p "$root"
    curl --fail --silent --show-error --location --connect-timeout 15 "https://github.com/$2/releases/download/v$3/$4" |
      tar -xzf - -C "$root" || return 1
    # A build for a newer C library unpacks, but doesn't run.
    "$root/$1" --version >/dev/null || return 1
    touch "$root/.installed"
  fi
  PATH=$(dirname "$root/$1"):$PATH
}

rust_host() { rustc -vV | sed -n 's/^host: //p'; }
system_name() { uname -s | tr '[:upper:]' '[:lower:]'; }

# from_cargo CRATE VERSION ARGUMENT...: builds a program once and puts it first on PATH.
from_cargo() {
  local root=$TOOLS/$1-$2
  if [[ ! -e $root/.installed ]]; then
    say "Building $1 $2 into $root (a few minutes, once)"
    cargo install "$1" --version "$2" --root "$root" --force "${@:3}"
    touch "$root/.installed"
  fi
  PATH=$root/bin:$PATH
}

# from_npm PACKAGE VERSION: installs a program once and puts it first on PATH.
from_npm() {
  local root=$TOOLS/npm-$1-$2
  if [[ ! -e $root/.installed ]]; then
    has npm || from_debian npm || return 1
    say "Installing $1 $2 with npm into $root"
    npm install --prefix "$root" --no-audit --no-fund "$1@$2" >&2 || return 1
    touch "$root/.installed"
  fi
  PATH=$root/node_modules/.bin:$PATH
}

from_debian() {
  local as_root=()
  has apt-get || return 1
  if ((EUID != 0)); then
    has sudo || return 1
    as_root=(sudo)
  fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

rust_is_recent() {
  local needed minor
  needed=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  minor=$(rustc --version 2>/dev/null | cut -d. -f2) && ((minor >= needed))
}

rust_builds_wasm() {
  rust_is_recent && [[ -d $(rustc --print target-libdir --target $WASM_TARGET) ]]
}

# rustup adds targets to its own toolchain alone, so that must come before any other rustc. It is
# reached through links to rustup, which on macOS tells the linker where its library is.
prefer_rustup() {
  local name proxies=$TOOLS/rustup-proxies
  mkdir -p "$proxies"
  for name in cargo cargo-clippy cargo-fmt clippy-driver rustc rustdoc rustfmt; do
    ln -sf "$(command -v rustup)" "$proxies/$name"
  done
  PATH=$proxies:$PATH
}

use_pinned_rust() {
  say "Using Rust $RUSTUP_RUST, from rustup"
  rustup toolchain list | grep -q "^$RUSTUP_RUST" ||
    rustup toolchain install $RUSTUP_RUST --profile minimal --no-self-update || return 1
  export RUSTUP_TOOLCHAIN=$RUSTUP_RUST
}

# Warnings are denied, and each release of Rust brings new ones.
want_linted_rust() {
  case $(rustc --version 2>/dev/null) in
    "rustc ${RUSTUP_RUST%.*}."* | "rustc ${CONDA_RUST%.*}."*) ;;
    *) if has rustup && use_pinned_rust; then prefer_rustup; fi ;;
  esac
}

rust_from_rustup() {
  has rustup || return 1
  prefer_rustup
  rust_builds_wasm && return
  rust_is_recent || use_pinned_rust || return 1
  say "Adding the $WASM_TARGET target with rustup"
  rustup target add $WASM_TARGET 2>/dev/null && rust_builds_wasm && return
  say "rustup could not download it"
  return 1
}

need_rust() {
  has cc || from_debian build-essential || die "Rust needs a C compiler to link with. Install one, then run this again."
  rust_builds_wasm && return
  [[ ! -e $TOOLS/rust-$CONDA_RUST/.installed ]] && rust_from_rustup && return
  from_conda "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    die "Unjam needs Rust with the $WASM_TARGET target. Install rustup or micromamba, then run this again."
}

need_bindgen() {
  cargo fetch --locked --quiet
  nice cargo build --locked --quiet --profile tool -p unjam-bindgen --examples --target-dir "$TOOLS/bindgen"
  PATH=$TOOLS/bindgen/tool/examples:$PATH
}

need_build_tools() {
  need_rust
  # Without conda, Trunk downloads wasm-opt for itself.
  if from_conda "trunk-$TRUNK" "trunk=$TRUNK" "binaryen=$BINARYEN"; then
    export TRUNK_OFFLINE=true
  elif [[ -e $TOOLS/trunk-$TRUNK/.crates.toml ]] || ! from_release trunk trunk-rs/trunk $TRUNK "trunk-$(rust_host).tar.gz"; then
    # GCC 16 rejects the AVX-512 code in Trunk's locked libdeflate, which these leave out.
    CFLAGS="${CFLAGS:-} -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ" \
      from_cargo trunk $TRUNK --locked
  fi
  from_conda "esbuild-$ESBUILD" "esbuild=$ESBUILD" || from_npm esbuild $ESBUILD ||
    die "The build needs esbuild. Install Node.js or micromamba, then run this again."
  need_bindgen
  export TRUNK_SKIP_VERSION_CHECK=true
  # Trunk takes this variable's usual value of 1 for a mistake.
  if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; fi
}

need_node() {
  if ! has npm || ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    from_conda node-22 nodejs=22 || die "The tests need Node.js 20 or later. Install it, then run this again."
  fi
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the JavaScript test tools into node_modules"
    npm ci --no-audit --no-fund >&2
  fi
}

# find_chromium NAME...: takes the first that runs. On Ubuntu, `chromium` may be a stub that only tells the
# user to install a snap.
find_chromium() {
  local name
  for name in "$@"; do
    if "$name" --version 2>/dev/null | grep -q 'Chrom.* [0-9]'; then
      UNJAM_CHROMIUM=$(command -v "$name")
      return
    fi
  done
  return 1
}

# With UNJAM_CHROMIUM left unset, the tests use Playwright's own.
need_whole_chromium() {
  export UNJAM_CHROMIUM
  [[ -n ${UNJAM_CHROMIUM:-} ]] || find_chromium chromium chromium-browser google-chrome ||
    { from_debian chromium fonts-noto-cjk && find_chromium chromium; } || {
    say "Installing Playwright's Chromium"
    npx playwright install --with-deps chromium
  }
}

# The whole browser builds a window, toolbar and all, for each test. Its headless shell builds none.
need_chromium() {
  local shell=chromium-headless-shell
  export UNJAM_CHROMIUM
  [[ -n ${UNJAM_CHROMIUM:-} ]] || find_chromium $shell ||
    { apt-cache show $shell >/dev/null 2>&1 && from_debian $shell fonts-noto-cjk && find_chromium $shell; } ||
    need_whole_chromium
}

# A browser gives a page the camera only over https. The certificate signs itself, and stays on this computer.
need_certificate() {
  CERTIFICATE=$TOOLS/certificate
  has openssl || from_conda openssl openssl || from_debian openssl ||
    die "Serving over https needs openssl. Install it, then run this again."
  openssl x509 -checkend 86400 -noout -in "$CERTIFICATE/certificate.pem" >/dev/null 2>&1 && return
  mkdir -p "$CERTIFICATE"
  (umask 077 && openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=Unjam \
    -addext subjectAltName=DNS:localhost,IP:127.0.0.1 -addext extendedKeyUsage=serverAuth \
    -keyout "$CERTIFICATE/key.pem" -out "$CERTIFICATE/certificate.pem" 2>/dev/null)
}

need_rust_linters() {
  if ! { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1; then
    say "Adding clippy and rustfmt with rustup"
    rustup component add clippy rustfmt
  fi
}

want_shellcheck() {
  has shellcheck || from_conda shellcheck shellcheck || from_debian shellcheck ||
    from_release "shellcheck-v$SHELLCHECK/shellcheck" koalaman/shellcheck $SHELLCHECK \
      "shellcheck-v$SHELLCHECK.$(system_name).$(uname -m | sed 's/arm64/aarch64/').tar.gz"
}

want_actionlint() {
  has actionlint || from_conda actionlint actionlint ||
    from_release actionlint rhysd/actionlint $ACTIONLINT \
      "actionlint_${ACTIONLINT}_$(system_name)_$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/').tar.gz"
}

# Where one of them can't be had, its test says that it was skipped.
want_other_engines() {
  has WebKitWebDriver && has Xvfb || from_debian webkit2gtk-driver xvfb || say "WebKit could not be installed"
  export UNJAM_FIREFOX
  if [[ -n ${UNJAM_FIREFOX:-} ]]; then
    return
  elif from_conda firefox firefox geckodriver; then
    UNJAM_FIREFOX=$TOOLS/firefox/bin/FirefoxApp/firefox
  else
    say "Firefox could not be installed"
  fi
}

# For the picture reader's recipe alone. conda-forge's PyTorch comes without gigabytes of GPU code.
need_python() {
  local own=$TOOLS/python-venv
  if ! from_conda "python-$PYTHON" "python=$PYTHON" pip "pytorch-cpu=$(sed -n 's/^torch==//p' training/requirements.txt)"; then
    [[ -d $own ]] || "python$PYTHON" -m venv "$own" ||
      die "Training needs Python $PYTHON or micromamba. Install one, then run this again."
    PATH=$own/bin:$PATH
  fi
  python -m pip install --quiet --disable-pip-version-check --root-user-action ignore -r training/requirements.txt
}
