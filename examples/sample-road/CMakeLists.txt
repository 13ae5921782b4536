cmake_minimum_required(VERSION 3.25)
project(SampleRoad LANGUAGES CXX)

find_package(Chicane 0.1 REQUIRED)

add_executable(sample-road main.cpp)
target_link_libraries(sample-road PRIVATE Chicane::core)
