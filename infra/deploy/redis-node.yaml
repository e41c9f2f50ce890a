# What every Redis container extends.
services:
  node:
    image: redis:8
    restart: unless-stopped
    user: redis
    entrypoint: [sh, /start-redis.sh]
    environment:
      REDIS_PASSWORD: ${REDIS_PASSWORD:?run create-env.sh}
      REDIS_MAXMEMORY: ${REDIS_MAXMEMORY:-256mb}
    volumes: [./scripts/start-redis.sh:/start-redis.sh:ro]
