FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY assets assets
COPY engine engine
COPY bot bot
RUN python -m venv /opt/rushlight \
    && /opt/rushlight/bin/pip install --no-cache-dir --constraint constraints.txt ".[narrator]"

FROM python:3.11-slim
RUN groupadd --gid 10001 rushlight \
    && useradd --no-log-init --uid 10001 --gid 10001 --no-create-home --home-dir /data rushlight \
    && install --directory --owner 10001 --group 10001 --mode 700 /data
COPY --from=build /opt/rushlight /opt/rushlight
ENV PATH="/opt/rushlight/bin:$PATH" \
    PYTHONUNBUFFERED=1 \
    RUSHLIGHT_DATABASE=/data/rushlight.db
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m --retries=3 CMD ["rushlight", "health"]
ENTRYPOINT ["rushlight"]
CMD ["run"]
