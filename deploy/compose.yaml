# For a NAS or a Pi. Put config.yaml in a folder `club` beside this file, owned by user 1000, and then:
#   docker compose run --rm moderator restore --from-mailbox    (if the club already exists)
#   docker compose up -d
services:
  moderator:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    volumes:
      - ./club:/club
    restart: unless-stopped
    stop_grace_period: 1m
