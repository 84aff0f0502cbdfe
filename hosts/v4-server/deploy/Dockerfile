# From the top of the repository:
#   docker build --file hosts/v4-server/deploy/Dockerfile --tag v4-server .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package v4-server && mkdir /recordings

FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /source/target/release/v4-server /v4-server
COPY --from=build --chown=nonroot:nonroot /recordings /recordings
ENV V4_BIND=0.0.0.0:7404 V4_METRICS=0.0.0.0:9404 V4_RECORDINGS=/recordings
EXPOSE 7404/udp 9404/tcp
ENTRYPOINT ["/v4-server"]
