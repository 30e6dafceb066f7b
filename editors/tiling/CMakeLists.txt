tricade_module(tricade_editors_tiling
    SOURCES
        edit_state.cpp edit_state.h
        map_document.cpp map_document.h
        map_editor.cpp map_editor.h
        map_snapshot.cpp map_snapshot.h
        module.cpp module.h
        object_kind.h
        commands/file_commands.cpp commands/file_commands.h
        commands/layer_commands.cpp commands/layer_commands.h
        commands/prefab_commands.cpp commands/prefab_commands.h
        commands/selection_commands.cpp commands/selection_commands.h
        dialogs/image_dialog.cpp
        dialogs/replace_dialog.cpp dialogs/resize_dialog.cpp dialogs/solids_dialog.cpp dialogs/tileset_dialog.cpp
        dialogs/dialogs.h
        editing/clipping.cpp editing/clipping.h
        editing/patch.cpp editing/patch.h
        editing/prefab.cpp editing/prefab.h
        editing/regions.cpp editing/regions.h
        editing/stamp.cpp editing/stamp.h
        editing/terrain.cpp editing/terrain.h
        editing/wang_edits.cpp editing/wang_edits.h
        panels/fields_of.h
        panels/layer_panel.cpp panels/layer_panel.h
        panels/minimap.cpp panels/minimap.h
        panels/palette.cpp panels/palette.h
        panels/properties_panel.cpp panels/properties_panel.h
        panels/property_form.cpp panels/property_form.h
        panels/property_pages.cpp panels/property_pages.h
        panels/sheet_view.cpp panels/sheet_view.h
        panels/swatch_grid.cpp panels/swatch_grid.h
        panels/tile_chooser.cpp panels/tile_chooser.h
        panels/tile_fields.cpp panels/tile_fields.h
        tilesets/image_sizes.cpp tilesets/image_sizes.h
        tilesets/map_tilesets.cpp tilesets/map_tilesets.h
        tilesets/renumber_offer.cpp tilesets/renumber_offer.h
        tilesets/terrain_mode.cpp
        tilesets/tile_modes.cpp
        tilesets/tileset_change.cpp tilesets/tileset_change.h
        tilesets/tileset_difference.cpp tilesets/tileset_difference.h
        tilesets/tileset_document.cpp tilesets/tileset_document.h
        tilesets/tileset_editor.cpp tilesets/tileset_editor.h
        tools/insert_tools.cpp tools/object_select_tool.cpp tools/paint_tools.cpp tools/path_tool.cpp
        tools/select_tools.cpp
        tools/tool.cpp tools/tool.h
        tools/tool_box.cpp tools/tool_box.h
        view/canvas_input.cpp view/canvas_input.h
        view/canvas_marks.cpp view/canvas_marks.h
        view/feedback_overlay.cpp view/feedback_overlay.h
        view/map_canvas.cpp view/map_canvas.h
        view/map_difference.cpp view/map_difference.h
        view/map_picture.cpp view/map_picture.h
        view/painted_area.cpp view/painted_area.h
        view/region_painter.cpp view/region_painter.h
    LINKS tricade_editors_common tricade_tiled_types)
