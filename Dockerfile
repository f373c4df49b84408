# For Hugging Face Spaces or any other Docker host: see docs/server.md.

FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
# Cargo's build runs npm itself, and embeds the web app, the fonts and the dictionary in the binary.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN PUZZLEFORGE_REQUIRE_NPM=1 cargo build --release --locked --package puzzleforge-cli

FROM debian:bookworm-slim
# The certificates that downloading a model needs.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
RUN useradd --uid 1000 --create-home puzzleforge && install -d -o 1000 -m 700 /data
COPY --from=build /source/target/release/puzzleforge /usr/local/bin/
COPY LICENSE-APACHE LICENSE-MIT THIRD-PARTY.md /usr/local/share/doc/puzzleforge/
RUN puzzleforge licences > /usr/local/share/doc/puzzleforge/LICENCES.txt
USER 1000
WORKDIR /home/puzzleforge
ENV PUZZLEFORGE_HOST=0.0.0.0 PORT=7860 PUZZLEFORGE_DATA_DIR=/data HF_HOME=/data/models
EXPOSE 7860
# Only a Space, which sets SPACE_HOST, is sure to have a proxy in front. Elsewhere, trusting one would let a client
# choose its own address. With `exec`, SIGTERM reaches the server.
ENTRYPOINT ["/bin/sh", "-c", "\
if [ -n \"$SPACE_HOST\" ]; then \
  export PUZZLEFORGE_TRUSTED_PROXIES=\"${PUZZLEFORGE_TRUSTED_PROXIES:-1}\"; \
  export PUZZLEFORGE_PUBLIC_URL=\"${PUZZLEFORGE_PUBLIC_URL:-https://${SPACE_HOST%%,*}}\"; \
fi; \
exec puzzleforge \"$@\"", "puzzleforge"]
CMD ["serve"]
