packages:
  - packages/*
  - apps/*
  - tools/*

# esbuild's binary comes as an optional dependency, so its install script is not needed.
ignoredBuiltDependencies:
  - esbuild

# npm may have filled node_modules first, as it does when installing from a git URL.
confirmModulesPurge: false
updateNotifier: false
