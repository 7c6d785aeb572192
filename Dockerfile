FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
# Node has its own SQLite, so nothing is compiled and no install script is needed.
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/content content
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
# The default --data folder is then inside the volume, with the settings and the backups.
WORKDIR /data
VOLUME /data
USER node
EXPOSE 4747
ENTRYPOINT ["node", "/app/dist/cli/main.js"]
CMD ["serve", "--host", "0.0.0.0"]
