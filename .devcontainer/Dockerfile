FROM rust:1.100

RUN apt-get update \
    && apt-get install --yes --no-install-recommends bubblewrap \
    && rm -rf /var/lib/apt/lists/* \
    && rustup component add clippy rustfmt rust-src \
    && useradd --create-home --shell /bin/bash kata
