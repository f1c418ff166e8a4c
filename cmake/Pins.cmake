# Makes a variable of each line of upstream.conf.

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/upstream.conf" pins REGEX "^[A-Z]")
foreach(pin IN LISTS pins)
    string(REGEX MATCH "^([A-Z0-9_]+)=\"?([^\"]*)" pin "${pin}")
    set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
endforeach()
