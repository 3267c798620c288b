name: Publish to GitHub Pages

on:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      # Built with no address, so that it suits any host, and first, so that it needs no Pages.
      - run: python3 build.py archive
      - uses: actions/upload-artifact@v7
        with:
          path: demilune-site.zip
          archive: false # it is a zip already
      - id: pages
        uses: actions/configure-pages@v6
      - run: python3 build.py build --url "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
