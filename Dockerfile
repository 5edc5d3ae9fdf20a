# See docs/container.md. The runtime's glibc must be at least as new as the builder's.
ARG BUILD_IMAGE=rust:1-bookworm
ARG RUNTIME_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

FROM ${RUNTIME_IMAGE}
RUN groupadd --gid 10001 wpdoctor \
    && useradd --uid 10001 --gid 10001 --create-home --shell /usr/sbin/nologin wpdoctor \
    && install -d -o wpdoctor -g wpdoctor -m 700 /data
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/target/release/wpdoctor /usr/local/bin/

ENV WPDOCTOR_DATA_DIR=/data \
    WPDOCTOR_LISTEN=0.0.0.0:8080 \
    WPDOCTOR_LOG_FORMAT=json
# By number, so that an orchestrator can tell that it is not root.
USER 10001:10001
VOLUME /data
EXPOSE 8080
# `status` waits 10 seconds for an answer.
HEALTHCHECK --interval=30s --timeout=15s --start-period=10s CMD ["wpdoctor", "status"]
ENTRYPOINT ["wpdoctor"]
CMD ["serve"]
