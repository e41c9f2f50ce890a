# A primary, two replicas and three sentinels. They know each other by address, so addresses are fixed.
x-client: &client
  environment:
    REDIS_MODE: sentinel
    REDIS_SENTINEL_NAME: taotao
    REDIS_SENTINEL_PASSWORD: ${REDIS_PASSWORD}
    REDIS_URL: redis://:${REDIS_PASSWORD}@${NETWORK:-172.29.89}.31:26379,redis://:${REDIS_PASSWORD}@${NETWORK:-172.29.89}.32:26379,redis://:${REDIS_PASSWORD}@${NETWORK:-172.29.89}.33:26379

services:
  rest-1: *client
  rest-2: *client
  admin: *client

  redis-1:
    extends: { file: redis-node.yaml, service: node }
    command: [primary]
    volumes: [redis-1:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.21" } }

  redis-2:
    extends: { file: redis-node.yaml, service: node }
    command: [replica, "${NETWORK:-172.29.89}.21"]
    volumes: [redis-2:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.22" } }

  redis-3:
    extends: { file: redis-node.yaml, service: node }
    command: [replica, "${NETWORK:-172.29.89}.21"]
    volumes: [redis-3:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.23" } }

  sentinel-1:
    extends: { file: redis-node.yaml, service: node }
    command: [sentinel, "${NETWORK:-172.29.89}.21"]
    volumes: [sentinel-1:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.31" } }

  sentinel-2:
    extends: { file: redis-node.yaml, service: node }
    command: [sentinel, "${NETWORK:-172.29.89}.21"]
    volumes: [sentinel-2:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.32" } }

  sentinel-3:
    extends: { file: redis-node.yaml, service: node }
    command: [sentinel, "${NETWORK:-172.29.89}.21"]
    volumes: [sentinel-3:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.33" } }

volumes:
  redis-1:
  redis-2:
  redis-3:
  sentinel-1:
  sentinel-2:
  sentinel-3:
