packages:
  - packages/*
  - apps/*

# Its binary comes as a package, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
