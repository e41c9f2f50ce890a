# One Redis.
x-client: &client
  environment:
    REDIS_URL: redis://:${REDIS_PASSWORD}@redis:6379

services:
  rest-1: *client
  rest-2: *client
  admin: *client

  redis:
    extends: { file: redis-node.yaml, service: node }
    command: [primary]
    volumes: [redis:/data]

volumes:
  redis:
