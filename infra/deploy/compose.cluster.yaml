# Three primaries and three replicas. They know each other by address, so addresses are fixed.
x-client: &client
  environment:
    REDIS_MODE: cluster
    REDIS_URL: redis://:${REDIS_PASSWORD}@${NETWORK:-172.29.89}.41:6379,redis://:${REDIS_PASSWORD}@${NETWORK:-172.29.89}.42:6379,redis://:${REDIS_PASSWORD}@${NETWORK:-172.29.89}.43:6379

services:
  rest-1: *client
  rest-2: *client
  admin: *client

  cluster-1:
    extends: { file: redis-node.yaml, service: node }
    command: [cluster]
    volumes: [cluster-1:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.41" } }

  cluster-2:
    extends: { file: redis-node.yaml, service: node }
    command: [cluster]
    volumes: [cluster-2:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.42" } }

  cluster-3:
    extends: { file: redis-node.yaml, service: node }
    command: [cluster]
    volumes: [cluster-3:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.43" } }

  cluster-4:
    extends: { file: redis-node.yaml, service: node }
    command: [cluster]
    volumes: [cluster-4:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.44" } }

  cluster-5:
    extends: { file: redis-node.yaml, service: node }
    command: [cluster]
    volumes: [cluster-5:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.45" } }

  cluster-6:
    extends: { file: redis-node.yaml, service: node }
    command: [cluster]
    volumes: [cluster-6:/data]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.46" } }

  form-cluster:
    image: redis:8
    restart: on-failure
    user: redis
    entrypoint: [sh, /form-cluster.sh]
    command:
      - ${NETWORK:-172.29.89}.41
      - ${NETWORK:-172.29.89}.42
      - ${NETWORK:-172.29.89}.43
      - ${NETWORK:-172.29.89}.44
      - ${NETWORK:-172.29.89}.45
      - ${NETWORK:-172.29.89}.46
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: [./scripts/form-cluster.sh:/form-cluster.sh:ro]
    depends_on: [cluster-1, cluster-2, cluster-3, cluster-4, cluster-5, cluster-6]

volumes:
  cluster-1:
  cluster-2:
  cluster-3:
  cluster-4:
  cluster-5:
  cluster-6:
