# orient/ is a project of its own, since its peers are measured with g++.
add_subdirectory(faults)
