"""What the browser tests need from npm, pinned by hash. Running this fetches it."""

from game.site.files import site_files
from game.site.runtime import Package, package_files, runtime_files

AXE = Package(
    "axe-core",
    "4.14.1",
    {"axe.min.js": "sha256-KTSJmUUM3yhJqOcLeRL8LahahJ2jnA0NU5T1HUqe2Vw="},
    sizes={},
)


def axe_source():
    return package_files(AXE)["axe.min.js"].decode()


if __name__ == "__main__":
    runtime_files()
    axe_source()
    site_files()  # compiled once, for all the workers
