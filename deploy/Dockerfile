# From the root of a clone: docker build -f deploy/Dockerfile -t guncircle .

FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
# The first install builds the game. The second leaves only what it needs to run.
RUN npm ci --no-audit --no-fund \
 && npm ci --omit=dev --workspaces=false --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/content content
COPY --from=build /app/dist dist
COPY --from=build /app/deploy/healthcheck.js deploy/
RUN ln -s /app/bin/guncircle.js /usr/local/bin/guncircle && install -d -o node -g node /data
ENV NODE_ENV=production GUNCIRCLE_HOST=0.0.0.0 GUNCIRCLE_DATA=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "deploy/healthcheck.js"]
ENTRYPOINT ["guncircle"]
CMD ["serve"]
