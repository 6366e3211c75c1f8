packages:
  - packages/*
  - benchmarks
  - examples

# No dependency needs an install script: native parts arrive as ordinary packages.
onlyBuiltDependencies: []
strictDepBuilds: false
autoInstallPeers: false
