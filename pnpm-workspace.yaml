packages:
  - packages/*
  - benchmarks
  - examples

# No dependency needs an install script: native parts arrive as ordinary packages.
onlyBuiltDependencies: []
strictDepBuilds: false
autoInstallPeers: false

# Lets the bundled bin of a clone find the optional package, without depending on it.
publicHoistPattern:
  - "@speclens/openapi-semantic-search"

# .npmrc silences npm only.
loglevel: info
