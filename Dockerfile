FROM node:20-bookworm AS build
WORKDIR /app
COPY . .
# Installing also builds. Pruning must run no script, or it would install and build again.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:20-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/content content
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
# The default --data folder is then inside the volume, for "serve", "backup" and "restore" alike.
WORKDIR /data
VOLUME /data
USER node
EXPOSE 4747
ENTRYPOINT ["node", "/app/dist/cli/main.js"]
CMD ["serve", "--host", "0.0.0.0"]
