packages:
  - apps/*
  - apps/admin/console
  - packages/*
  - infra/*

verifyDepsBeforeRun: install

allowBuilds:
  cpu-features: false
  esbuild: false
  protobufjs: false
  ssh2: false

catalog:
  "@fastify/static": ^10.1.12
  envalid: ^8.2.0
  fastify: ^5.12.10
  ioredis: ^6.2.0
  kysely: ^0.28.21
  mysql2: ^3.27.0
  prom-client: ^15.1.3
  typebox: ^1.4.9
  undici: ^7.30.5
