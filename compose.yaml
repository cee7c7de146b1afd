# Put DISCORD_TOKEN=... and any other settings in .env, and run: docker compose up --detach
services:
  rushlight:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the games must be on the volume.
      RUSHLIGHT_DATABASE: /data/rushlight.db
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: json-file
      options:
        max-size: 20m
        max-file: "5"

volumes:
  data:
