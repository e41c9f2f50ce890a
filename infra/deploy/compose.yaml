# Everything but Redis. `create-env.sh` writes a .env that adds one of the compose.<mode>.yaml files to this one.
name: taotao

x-taotao: &taotao
  image: taotao
  pull_policy: never
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]

x-service: &service
  <<: *taotao
  restart: unless-stopped
  # Draining takes up to 20 s.
  stop_grace_period: 25s
  depends_on:
    migrate: { condition: service_completed_successfully }

x-healthcheck: &healthcheck
  test:
    [
      CMD,
      node,
      -e,
      "fetch(`http://127.0.0.1:$${process.env.ADMIN_PORT ?? 8081}/ready`).then((r) => process.exit(+!r.ok))",
    ]
  interval: 5s
  start_period: 30s

x-rest: &rest
  <<: *service
  command: [rest]
  healthcheck: *healthcheck
  volumes: [media:/var/lib/taotao/media:ro]
  environment:
    DATABASE_URL: mysql://taotao_rest:${MYSQL_REST_PASSWORD:?run create-env.sh}@mysql:3306/taotao
    DATABASE_TIME_ZONE: ${DATABASE_TIME_ZONE:-}
    MENU_ROOTS: ${MENU_ROOTS:-}
    EDGE_TTL_SECONDS: ${EDGE_TTL_SECONDS:-}
    REST_WORKERS: ${REST_WORKERS:-}
    DATABASE_POOL_SIZE: ${DATABASE_POOL_SIZE:-}
    SYNC_TOKEN: ${SYNC_TOKEN:?run create-env.sh}

services:
  mysql:
    image: mysql:8.4
    restart: unless-stopped
    environment:
      MYSQL_ROOT_PASSWORD: ${MYSQL_ROOT_PASSWORD:?run create-env.sh}
      MYSQL_DATABASE: taotao
      MYSQL_USER: taotao_admin
      MYSQL_PASSWORD: ${MYSQL_ADMIN_PASSWORD:?run create-env.sh}
      MYSQL_REST_PASSWORD: ${MYSQL_REST_PASSWORD:?run create-env.sh}
    volumes:
      - mysql:/var/lib/mysql
      - ./scripts/create-rest-account.sh:/docker-entrypoint-initdb.d/create-rest-account.sh:ro
    healthcheck:
      # Over TCP, since the temporary server of the first start has only a socket.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1, --silent]
      interval: 5s
      start_period: 120s

  migrate:
    <<: *taotao
    build: { context: ../.., dockerfile: infra/deploy/Dockerfile }
    command: [migrate, --grant-read, taotao_rest, --grant-binlog, taotao_admin]
    environment:
      DATABASE_URL: mysql://root:${MYSQL_ROOT_PASSWORD}@mysql:3306/taotao
      DATABASE_TIME_ZONE: ${DATABASE_TIME_ZONE:-}
    depends_on:
      mysql: { condition: service_healthy }

  # nginx looks names up once, so what it proxies keeps its address when it is replaced.
  rest-1:
    <<: *rest
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.11" } }

  rest-2:
    <<: *rest
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.12" } }

  admin:
    <<: *service
    command: [admin]
    healthcheck: *healthcheck
    volumes: [media:/var/lib/taotao/media]
    tmpfs: [/tmp]
    networks: { default: { ipv4_address: "${NETWORK:-172.29.89}.10" } }
    environment:
      ADMIN_PORT: "8080"
      DATABASE_URL: mysql://taotao_admin:${MYSQL_ADMIN_PASSWORD}@mysql:3306/taotao
      DATABASE_TIME_ZONE: ${DATABASE_TIME_ZONE:-}
      MENU_ROOTS: ${MENU_ROOTS:-}
      DATABASE_POOL_SIZE: ${DATABASE_POOL_SIZE:-}
      SHOP_TIME_ZONE: ${SHOP_TIME_ZONE:-}
      SYNC_TOKEN: ${SYNC_TOKEN}
      REST_BASE_URL: http://proxy:8082/rest
      STOREFRONT_URL: ${PUBLIC_URL:-http://localhost:8081}/
      # Rows keep this address, so it is never guessed. While it is empty, uploads are refused.
      MEDIA_BASE_URL: ${PUBLIC_URL:+${PUBLIC_URL}/media}
      TRUSTED_PROXY_HOPS: ${TRUSTED_PROXY_HOPS:-1}
      WEBHOOK_URLS: ${WEBHOOK_URLS:-}
      WEBHOOK_SECRET: ${WEBHOOK_SECRET:-}

  proxy:
    image: nginxinc/nginx-unprivileged:stable-alpine
    restart: unless-stopped
    volumes: [./nginx.conf:/etc/nginx/conf.d/default.conf:ro]
    ports:
      - ${SHOP_LISTEN:-8081}:8081
      # Passwords cross this port, so it stays on loopback until something adds TLS in front of it.
      - ${ADMIN_LISTEN:-127.0.0.1:8080}:8080
    depends_on:
      rest-1: { condition: service_healthy }
      rest-2: { condition: service_healthy }
      admin: { condition: service_healthy }

networks:
  default:
    ipam:
      config:
        # Addresses below .128 are fixed in these files.
        - subnet: ${NETWORK:-172.29.89}.0/24
          ip_range: ${NETWORK:-172.29.89}.128/25

volumes:
  mysql:
  media:
