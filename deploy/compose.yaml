# One process with SQLite, for the host's nginx to stand in front of: docker compose -f deploy/compose.yaml up -d
name: guncircle

services:
  game:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    ports:
      - 127.0.0.1:3000:3000
    environment:
      # The host's nginx arrives from a private address of Docker's. Remove this if you publish the port more widely.
      GUNCIRCLE_TRUST_PROXY: uniquelocal
      GUNCIRCLE_ADMIN_TOKEN: ${GUNCIRCLE_ADMIN_TOKEN:-}
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 15s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
