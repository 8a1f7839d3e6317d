FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=
RUN CGO_ENABLED=0 go build -trimpath \
      -ldflags "-s -w -X github.com/doorknock/doorknock/internal/version.release=${VERSION}" \
      -o /out/doorknock ./cmd/doorknock \
    && mkdir /out/data

# The base has only root certificates, time zones and a user that is not root.
FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/doorknock /usr/local/bin/doorknock
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
ENV DOORKNOCK_DB=/data/doorknock.db DOORKNOCK_CONFIG_DIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/doorknock"]
CMD ["serve", "--listen", "0.0.0.0:8080"]
