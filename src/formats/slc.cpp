#include "formats/slc.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <sstream>

#include "formats/limits.h"
#include "formats/xsb_board.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

struct DepthCheck : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        offset =
            depth() < max_nesting || node.type() != pugi::node_element ? 0 : node.offset_debug();
        return offset == 0;
    }

    std::size_t offset = 0;  // Of the first element that is too deep.
};

void parse_xml(pugi::xml_document& document, std::string_view text, unsigned options) {
    check_part_count(count_of(text, "<") / 2, "elements");
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(), options | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (DepthCheck check; !document.traverse(check)) {
        throw nested_too_deep(LineCounter(text).line_at(check.offset));
    }
    if (!result) {
        throw SyntaxError("the XML is broken: " + lower_case(result.description()),
                          LineCounter(text).line_at(result.offset));
    }
}

bool is_element(pugi::xml_node node, std::string_view lower_case_name) {
    std::string_view name = node.name();
    name.remove_prefix(name.find(':') + 1);
    return name.size() == lower_case_name.size() && starts_with_any_case(name, lower_case_name);
}

pugi::xml_node child_named(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node node) { return is_element(node, name); });
}

std::vector<pugi::xml_node> level_elements(const pugi::xml_document& document) {
    std::vector<pugi::xml_node> levels;
    document.find_node([&](pugi::xml_node node) {
        if (is_element(node, "level")) {
            levels.push_back(node);
        }
        return false;
    });
    return levels;
}

// A character reference can spell bytes that are no UTF-8.
std::string valid_text(std::string_view text) {
    std::string valid;
    for (const std::string_view line : split(trimmed(text), '\n')) {
        valid.append(valid.empty() ? "" : "\n").append(printable(line));
    }
    return valid;
}

std::string text_of(pugi::xml_node element) {
    std::string text = element.value();
    for (const pugi::xml_node child : element.children()) {
        if (child.type() == pugi::node_pcdata || child.type() == pugi::node_cdata) {
            text += child.value();
        }
    }
    return text;
}

Entry slc_entry(pugi::xml_node level, SymbolGrid& grid, LineCounter& counter) {
    Entry entry{.title = valid_text(level.attribute("Id").value()),
                .author = valid_text(level.attribute("Copyright").value()),
                .line = counter.line_at(level.offset_debug())};
    RowCounter limit;
    for (const pugi::xml_node row : level.children()) {
        if (is_element(row, "l")) {
            grid.add_row(as_typed(text_of(row)), counter.line_at(row.offset_debug()));
            limit.add(grid.rows.back().symbols, grid.rows.back().line);
        }
    }
    if (grid.rows.empty()) {
        entry.problem = "the level has no rows, <L>";
    }
    return entry;
}

// The other formats have no place for these but the notes, as lines such as "Url: ...".
constexpr std::array contact_elements{"Email", "Url"};

std::string notes_with_contacts(pugi::xml_node root) {
    std::string notes = valid_text(text_of(child_named(root, "description")));
    for (const std::string name : contact_elements) {
        if (const std::string value = valid_text(text_of(child_named(root, lower_case(name))));
            !value.empty()) {
            notes.append(notes.empty() ? "" : "\n").append(name).append(": ").append(value);
        }
    }
    return notes;
}

void write_notes_and_contacts(pugi::xml_node root, const std::string& notes) {
    const pugi::xml_node description = root.append_child("Description");
    std::vector<std::string_view> lines = split(notes, '\n');
    for (const std::string name : contact_elements) {
        const auto line = std::find_if(lines.rbegin(), lines.rend(), [&](std::string_view text) {
            return starts_with_any_case(text, lower_case(name) + ':');
        });
        if (line != lines.rend()) {
            root.append_child(name.c_str()).text() =
                valid_text(line->substr(name.size() + 1)).c_str();
            lines.erase(std::next(line).base());
        }
    }
    description.text() = valid_text(fmt::to_string(fmt::join(lines, "\n"))).c_str();
}

void set_attribute(pugi::xml_node element, const char* name, const std::string& value) {
    if (!value.empty()) {
        pugi::xml_attribute attribute = element.attribute(name);
        (attribute.empty() ? element.append_attribute(name) : attribute)
            .set_value(printable(value).c_str());
    }
}

void fill_level(pugi::xml_node level, const Entry& entry, const std::string& collection_author) {
    const std::vector<std::string> rows = enclosed_xsb_rows(entry.grid);
    set_attribute(level, "Id", entry.title);
    const std::size_t width = std::ranges::max(rows, {}, &std::string::size).size();
    for (const auto& [side, size] : {std::pair("Width", width), {"Height", rows.size()}}) {
        const std::string most = std::string("Max") + side;
        const std::size_t so_far = level.parent().attribute(most.c_str()).as_uint();
        set_attribute(level, side, std::to_string(size));
        set_attribute(level.parent(), most.c_str(), std::to_string(std::max(size, so_far)));
    }
    if (entry.author != collection_author || !level.attribute("Copyright").empty()) {
        set_attribute(level, "Copyright", entry.author);
    }
    while (level.remove_child(child_named(level, "l"))) {
    }
    for (const std::string& row : rows) {
        level.append_child("L").text() = row.c_str();
    }
}

std::string xml_text(const pugi::xml_document& document) {
    std::ostringstream text;
    document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + text.str();
}

}  // namespace

bool is_xml(std::string_view text) {
    text = trimmed(text);
    const auto starts = [&](std::string_view start) { return starts_with_any_case(text, start); };
    // A board cut from a web page is text with a few tags around it.
    constexpr std::array html{"<!doctype html", "<html", "<pre", "<code", "<p>", "<div"};
    return std::ranges::any_of(std::array{"<?xml", "<sokoban", "<!doctype sokoban"}, starts) ||
           (text.starts_with('<') && text.ends_with('>') && std::ranges::none_of(html, starts));
}

std::optional<Sheet> find_slc_levels(std::string_view text) {
    pugi::xml_document document;
    parse_xml(document, text, pugi::parse_default | pugi::parse_embed_pcdata);
    const std::vector<pugi::xml_node> levels = level_elements(document);
    if (std::ranges::all_of(levels, [](auto level) { return child_named(level, "l").empty(); })) {
        return std::nullopt;
    }
    LineCounter counter(text);
    Sheet sheet{.is_in_xsb = true, .listed = Collection{.format = Format::slc}};
    for (const pugi::xml_node level : levels) {
        add_entry(sheet.listed->entries, slc_entry(level, sheet.grids.emplace_back(), counter));
    }
    sheet.listed->title = valid_text(text_of(child_named(document.document_element(), "title")));
    sheet.listed->author = valid_text(levels.front().parent().attribute("Copyright").value());
    sheet.listed->notes = notes_with_contacts(document.document_element());
    return sheet;
}

std::string slc_text(const Collection& collection) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("SokobanLevels");
    root.append_child("Title").text() = printable(collection.title).c_str();
    write_notes_and_contacts(root, collection.notes);
    pugi::xml_node levels = root.append_child("LevelCollection");
    levels.append_attribute("Copyright") = printable(collection.author).c_str();
    for (const Entry& entry : collection.entries) {
        pugi::xml_node level = levels.append_child("Level");
        level.append_attribute("Id");
        fill_level(level, entry, collection.author);
    }
    return xml_text(document);
}

std::string amend_slc(std::string_view text, std::optional<std::size_t> index, const Entry& entry) {
    pugi::xml_document document;
    parse_xml(document, text, pugi::parse_full & ~pugi::parse_declaration);
    const std::vector<pugi::xml_node> levels = level_elements(document);
    pugi::xml_node parent = levels.back().parent();
    const pugi::xml_node level =
        index ? levels[*index] : parent.insert_child_after("Level", levels.back());
    fill_level(level, entry, parent.attribute("Copyright").value());
    return xml_text(document);
}

}  // namespace sokoscope::formats
