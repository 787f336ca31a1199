FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/tablekeeper ./cmd/tablekeeper && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/tablekeeper /tablekeeper
COPY LICENSE LICENSE-OGL NOTICE /licenses/
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# The database is /data/tablekeeper.db, and any settings are in /data/config.yaml.
WORKDIR /data
ENV SQLITE_TMPDIR=/data TABLEKEEPER_ADMIN_LISTEN=:8080
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=1m CMD ["/tablekeeper", "health"]
ENTRYPOINT ["/tablekeeper"]
CMD ["serve"]
