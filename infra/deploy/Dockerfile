# From the repository's root: docker build -f infra/deploy/Dockerfile -t taotao .
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp \
  && npm install --prefix /opt/taotao --omit=dev --no-audit --no-fund /tmp/taotao-*.tgz

FROM node:24-slim
COPY --from=build /opt/taotao/node_modules /opt/taotao/node_modules
ENV PATH=/opt/taotao/node_modules/.bin:$PATH NODE_ENV=production HOST=0.0.0.0 MEDIA_DIR=/var/lib/taotao/media
RUN install -d -o node -g node "$MEDIA_DIR"
USER node
EXPOSE 8080 8081
ENTRYPOINT ["taotao"]
CMD ["--help"]
