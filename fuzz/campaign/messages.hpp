// What a worker tells the campaign: a letter, the size of the rest, and the rest.
#pragma once

#include <cstring>
#include <optional>
#include <string>

#include "fuzz/process/child.hpp"

namespace seamfuzz::fuzz {

struct Message {
  enum Sort : char {
    so_far = '~',   // the lane's results until now, as JSON
    learned = '+',  // a case that libFuzzer has kept, as its bytes
    done = '=',     // the lane's results, as JSON
    error = '!',    // why the harness itself has failed
  };

  Sort sort;
  std::string body;
};

inline void send(int socket, Message::Sort sort, std::string_view body) {
  const std::size_t size = body.size();
  std::string bytes(1, sort);
  bytes.append(reinterpret_cast<const char*>(&size), sizeof size).append(body);
  send_all(socket, bytes);
}

// Takes the first message off the bytes, if all of it is there.
inline std::optional<Message> take_message(std::string& bytes) {
  constexpr std::size_t head = 1 + sizeof(std::size_t);
  if (bytes.size() < head) return std::nullopt;
  std::size_t size = 0;
  std::memcpy(&size, bytes.data() + 1, sizeof size);
  if (bytes.size() - head < size) return std::nullopt;
  Message message{static_cast<Message::Sort>(bytes[0]), bytes.substr(head, size)};
  bytes.erase(0, head + size);
  return message;
}

}  // namespace seamfuzz::fuzz
