# Publishes the static site and its relay. In the repository's settings, set the variable
# CLOUDFLARE_ACCOUNT_ID and the secret CLOUDFLARE_API_TOKEN. docs/hosting.md gives the steps.
name: Publish on Cloudflare

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: cloudflare

jobs:
  deploy:
    if: vars.CLOUDFLARE_ACCOUNT_ID != '' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - env:
          CLOUDFLARE_ACCOUNT_ID: ${{ vars.CLOUDFLARE_ACCOUNT_ID }}
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          SITES: ${{ vars.SITES }}
        run: |
          options=()
          for url in $SITES; do options+=(--site "$url"); done
          scripts/deploy "${options[@]}"
