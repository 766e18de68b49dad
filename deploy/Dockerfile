# From the repository's root: docker build -f deploy/Dockerfile -t firefight .

FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo install --locked --profile dist --path . --root /out

# The program brings its own SQLite, font and root certificates.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --home-dir /data firefight && install -d -o firefight /data
COPY --from=build /out/bin/firefight /usr/local/bin/firefight
USER 10001
WORKDIR /data
VOLUME /data
# Otherwise glibc keeps what a large file has freed, once for each thread.
ENV MALLOC_ARENA_MAX=1
ENV FIREFIGHT_DB=/data/firefight.db
ENTRYPOINT ["firefight"]
CMD ["serve"]
