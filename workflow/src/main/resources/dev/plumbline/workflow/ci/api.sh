api() {
  curl --silent --show-error --fail --header @- "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$1" "${@:2}" \
    <<<"Authorization: Bearer $TOKEN"
}
