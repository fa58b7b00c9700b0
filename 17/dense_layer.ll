declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <16 x float> @llvm.fma.v16f32(<16 x float>, <16 x float>, <16 x float>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v92 = alloca i1
  %v112 = alloca i64
  store i64 0, ptr %v112
  %v135 = alloca [8 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 120
  %v24 = load i64, ptr %v23
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v3, i64 112
  %v27 = load i64, ptr %v26
  %v28 = add i64 %a0, 112
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v29, i64 16
  %v31 = load i64, ptr %v30
  %v32 = getelementptr i8, ptr %v29, i64 24
  %v33 = load i64, ptr %v32
  %v34 = inttoptr i64 %v31 to ptr
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = getelementptr i8, ptr %v34, i64 8
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v3, i64 152
  %v43 = load i64, ptr %v42
  %v44 = inttoptr i64 %v43 to ptr
  %v45 = getelementptr i8, ptr %v3, i64 144
  %v46 = load i64, ptr %v45
  %v47 = add i64 %a0, 144
  %v48 = inttoptr i64 %v47 to ptr
  %v49 = getelementptr i8, ptr %v48, i64 16
  %v50 = load i64, ptr %v49
  %v51 = getelementptr i8, ptr %v48, i64 24
  %v52 = load i64, ptr %v51
  %v53 = inttoptr i64 %v50 to ptr
  %v54 = load i64, ptr %v53
  %v55 = inttoptr i64 %v52 to ptr
  %v56 = load i64, ptr %v55
  %v57 = icmp eq i64 %v16, 64
  %v58 = and i1 true, %v57
  %v59 = icmp eq i64 %v18, 512
  %v60 = icmp slt i64 64, 2
  %v61 = or i1 %v59, %v60
  %v62 = icmp eq i64 8192, 0
  %v63 = or i1 %v61, %v62
  %v64 = and i1 %v58, %v63
  %v65 = icmp eq i64 %v20, 128
  %v66 = and i1 %v64, %v65
  %v67 = icmp eq i64 %v22, 4
  %v68 = icmp slt i64 128, 2
  %v69 = or i1 %v67, %v68
  %v70 = or i1 %v69, %v62
  %v71 = and i1 %v66, %v70
  %v72 = icmp eq i64 %v35, 128
  %v73 = and i1 %v71, %v72
  %v74 = icmp eq i64 %v37, 512
  %v75 = or i1 %v74, %v68
  %v76 = icmp eq i64 16384, 0
  %v77 = or i1 %v75, %v76
  %v78 = and i1 %v73, %v77
  %v79 = icmp eq i64 %v39, 128
  %v80 = and i1 %v78, %v79
  %v81 = icmp eq i64 %v41, 4
  %v82 = or i1 %v81, %v68
  %v83 = or i1 %v82, %v76
  %v84 = and i1 %v80, %v83
  %v85 = icmp eq i64 %v54, 128
  %v86 = and i1 %v84, %v85
  %v87 = icmp eq i64 %v56, 4
  %v88 = or i1 %v87, %v68
  %v89 = icmp eq i64 128, 0
  %v90 = or i1 %v88, %v89
  %v91 = and i1 %v86, %v90
  store i1 %v91, ptr %v92
  %v93 = load i1, ptr %v92
  %v94 = xor i1 %v93, -1
  br i1 %v94, label %b95, label %b96, !prof !0
b95:
  ret i64 -1
b97:
  br label %b96
b96:
  %v98 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 2, i64 64)
  %v99 = extractvalue {i64, i1} %v98, 0
  %v100 = extractvalue {i64, i1} %v98, 1
  %v101 = xor i1 %v100, -1
  %v102 = icmp sge i64 64, 0
  %v103 = and i1 %v101, %v102
  %v104 = and i1 true, %v103
  %v105 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v99, i64 128)
  %v106 = extractvalue {i64, i1} %v105, 0
  %v107 = extractvalue {i64, i1} %v105, 1
  %v108 = xor i1 %v107, -1
  %v109 = icmp sge i64 128, 0
  %v110 = and i1 %v108, %v109
  %v111 = and i1 %v104, %v110
  %v113 = select i1 %v111, i64 %v106, i64 -1
  %v114 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v112, i64 %v113, ptr null)
  %v115 = icmp eq i64 %v114, 0
  br i1 %v115, label %b116, label %b117, !prof !0
b116:
  %v118 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v118, label %b119, label %b120
b119:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b120
b120:
  store i64 -3, ptr %v0
  br label %b2
b121:
  br label %b117
b117:
  %v122 = inttoptr i64 %v114 to ptr
  %v123 = getelementptr i8, ptr %v122, i64 64
  %v124 = load i64, ptr %v1
  %v125 = sub i64 %v124, 231442
  store i64 %v125, ptr %v1
  %v126 = load i64, ptr %v1
  %v127 = icmp slt i64 %v126, 0
  br i1 %v127, label %b128, label %b129, !prof !0
b128:
  store i64 524288, ptr %v1
  %v130 = call i64 @thalweg_poll(i64 %a0)
  %v131 = icmp slt i64 %v130, 0
  br i1 %v131, label %b132, label %b133
b132:
  store i64 %v130, ptr %v0
  br label %b2
b134:
  br label %b133
b133:
  br label %b129
b129:
  store ptr %v6, ptr %v135
  %v136 = getelementptr i8, ptr %v135, i64 8
  store i64 %v8, ptr %v136
  %v137 = getelementptr i8, ptr %v135, i64 16
  store ptr %v25, ptr %v137
  %v138 = getelementptr i8, ptr %v135, i64 24
  store i64 %v27, ptr %v138
  %v139 = getelementptr i8, ptr %v135, i64 32
  store ptr %v44, ptr %v139
  %v140 = getelementptr i8, ptr %v135, i64 40
  store i64 %v46, ptr %v140
  %v141 = getelementptr i8, ptr %v135, i64 48
  store ptr %v123, ptr %v141
  %v142 = getelementptr i8, ptr %v135, i64 56
  store i64 %v114, ptr %v142
  %v143 = ptrtoint ptr %v135 to i64
  %v144 = icmp sgt i64 2, 0
  br i1 %v144, label %b145, label %b146
b145:
  %v147 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line20 to i64), i64 %v143, i64 %a0, i64 2, i64 231442, i64 1)
  %v148 = icmp ne i64 %v147, 0
  br i1 %v148, label %b149, label %b150, !prof !0
b149:
  store i64 %v147, ptr %v0
  br label %b2
b151:
  br label %b150
b150:
  br label %b146
b146:
  call void @thalweg_retain(i64 %v114)
  %v152 = getelementptr i8, ptr %v3, i64 176
  store i64 %v114, ptr %v152
  %v153 = getelementptr i8, ptr %v3, i64 184
  store ptr %v123, ptr %v153
  %v154 = getelementptr i8, ptr %v3, i64 192
  store i64 64, ptr %v154
  %v155 = getelementptr i8, ptr %v3, i64 200
  store i64 128, ptr %v155
  %v156 = getelementptr i8, ptr %v3, i64 208
  store i64 256, ptr %v156
  %v157 = getelementptr i8, ptr %v3, i64 216
  store i64 2, ptr %v157
  store i64 0, ptr %v0
  br label %b2
b158:
  br label %b2
b2:
  %v159 = load i64, ptr %v112
  %v160 = icmp ne i64 %v159, 0
  br i1 %v160, label %b161, label %b162
b161:
  call void @thalweg_release(i64 %v159)
  br label %b162
b162:
  %v163 = load i64, ptr %v0
  ret i64 %v163
b164:
  unreachable
}
define internal i64 @task1_line20(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  %v28 = alloca [32768 x i8], align 64
  %v29 = alloca [25344 x i8], align 64
  %v30 = alloca i64
  %v36 = alloca i64
  %v44 = alloca i64
  %v50 = alloca i64
  %v74 = alloca i64
  %v80 = alloca i64
  %v86 = alloca <16 x float>
  %v87 = alloca <16 x float>
  %v88 = alloca <16 x float>
  %v89 = alloca <16 x float>
  %v90 = alloca <16 x float>
  %v91 = alloca <16 x float>
  %v92 = alloca <16 x float>
  %v93 = alloca <16 x float>
  %v94 = alloca <16 x float>
  %v95 = alloca <16 x float>
  %v96 = alloca <16 x float>
  %v97 = alloca <16 x float>
  %v98 = alloca <16 x float>
  %v99 = alloca <16 x float>
  %v100 = alloca <16 x float>
  %v101 = alloca <16 x float>
  %v102 = alloca <16 x float>
  %v103 = alloca <16 x float>
  %v104 = alloca <16 x float>
  %v105 = alloca <16 x float>
  %v106 = alloca <16 x float>
  %v107 = alloca <16 x float>
  %v108 = alloca i64
  %v271 = alloca i64
  %v277 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = add i64 0, %a2
  %v20 = add i64 0, %a3
  store i64 %v19, ptr %v21
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, %v20
  br i1 %v25, label %b23, label %b26
b26:
  %v27 = sub i64 %v24, 0
  store i64 0, ptr %v30
  %v56 = mul i64 %v24, 256
  %v60 = getelementptr i8, ptr %v8, i64 %v56
  br label %b31
b31:
  %v33 = load i64, ptr %v30
  %v34 = icmp sge i64 %v33, 16
  br i1 %v34, label %b32, label %b35
b35:
  store i64 0, ptr %v36
  %v42 = mul i64 %v33, 8
  %v43 = add i64 %v42, 8
  br label %b37
b37:
  %v39 = load i64, ptr %v36
  %v40 = icmp sge i64 %v39, 2
  br i1 %v40, label %b38, label %b41
b41:
  store i64 %v42, ptr %v44
  %v57 = mul i64 %v39, 128
  %v61 = getelementptr i8, ptr %v60, i64 %v57
  %v65 = mul i64 %v39, 16384
  %v67 = getelementptr i8, ptr %v28, i64 %v65
  br label %b45
b45:
  %v47 = load i64, ptr %v44
  %v48 = icmp sge i64 %v47, %v43
  br i1 %v48, label %b46, label %b49
b49:
  store i64 0, ptr %v50
  %v58 = mul i64 %v47, 512
  %v62 = getelementptr i8, ptr %v61, i64 %v58
  %v66 = mul i64 %v47, 128
  %v68 = getelementptr i8, ptr %v67, i64 %v66
  br label %b51
b51:
  %v53 = load i64, ptr %v50
  %v54 = icmp sge i64 %v53, 1
  br i1 %v54, label %b52, label %b55
b55:
  %v59 = mul i64 %v53, 128
  %v63 = getelementptr i8, ptr %v62, i64 %v59
  %v64 = load <32 x float>, ptr %v63, align 1
  %v69 = getelementptr i8, ptr %v68, i64 %v59
  store <32 x float> %v64, ptr %v69, align 1
  %v70 = add nsw i64 %v53, 1
  store i64 %v70, ptr %v50
  br label %b51
b52:
  %v71 = add nsw i64 %v47, 1
  store i64 %v71, ptr %v44
  br label %b45
b46:
  %v72 = add nsw i64 %v39, 1
  store i64 %v72, ptr %v36
  br label %b37
b38:
  %v73 = add nsw i64 %v33, 1
  store i64 %v73, ptr %v30
  br label %b31
b32:
  store i64 0, ptr %v74
  br label %b75
b75:
  %v77 = load i64, ptr %v74
  %v78 = icmp sge i64 %v77, 2
  br i1 %v78, label %b76, label %b79
b79:
  store i64 0, ptr %v80
  %v172 = mul i64 %v77, 16384
  %v174 = getelementptr i8, ptr %v28, i64 %v172
  %v244 = mul i64 %v77, 128
  %v246 = getelementptr i8, ptr %v29, i64 %v244
  br label %b81
b81:
  %v83 = load i64, ptr %v80
  %v84 = icmp sge i64 %v83, 6
  br i1 %v84, label %b82, label %b85
b85:
  store <16 x float> splat (float 0x0000000000000000), ptr %v86
  store <16 x float> splat (float 0x0000000000000000), ptr %v87
  store <16 x float> splat (float 0x0000000000000000), ptr %v88
  store <16 x float> splat (float 0x0000000000000000), ptr %v89
  store <16 x float> splat (float 0x0000000000000000), ptr %v90
  store <16 x float> splat (float 0x0000000000000000), ptr %v91
  store <16 x float> splat (float 0x0000000000000000), ptr %v92
  store <16 x float> splat (float 0x0000000000000000), ptr %v93
  store <16 x float> splat (float 0x0000000000000000), ptr %v94
  store <16 x float> splat (float 0x0000000000000000), ptr %v95
  store <16 x float> splat (float 0x0000000000000000), ptr %v96
  store <16 x float> splat (float 0x0000000000000000), ptr %v97
  store <16 x float> splat (float 0x0000000000000000), ptr %v98
  store <16 x float> splat (float 0x0000000000000000), ptr %v99
  store <16 x float> splat (float 0x0000000000000000), ptr %v100
  store <16 x float> splat (float 0x0000000000000000), ptr %v101
  store <16 x float> splat (float 0x0000000000000000), ptr %v102
  store <16 x float> splat (float 0x0000000000000000), ptr %v103
  store <16 x float> splat (float 0x0000000000000000), ptr %v104
  store <16 x float> splat (float 0x0000000000000000), ptr %v105
  store <16 x float> splat (float 0x0000000000000000), ptr %v106
  store <16 x float> splat (float 0x0000000000000000), ptr %v107
  store i64 0, ptr %v108
  %v136 = mul i64 %v83, 5632
  %v138 = getelementptr i8, ptr %v4, i64 %v136
  %v157 = mul i64 %v83, 11
  %v158 = add i64 %v157, 9
  %v159 = call i64 @llvm.smin.i64(i64 %v158, i64 63)
  %v160 = mul i64 %v159, 512
  %v161 = getelementptr i8, ptr %v4, i64 %v160
  %v164 = add i64 %v157, 10
  %v165 = call i64 @llvm.smin.i64(i64 %v164, i64 63)
  %v166 = mul i64 %v165, 512
  %v167 = getelementptr i8, ptr %v4, i64 %v166
  br label %b109
b109:
  %v111 = load i64, ptr %v108
  %v112 = icmp sge i64 %v111, 128
  br i1 %v112, label %b110, label %b113
b113:
  %v114 = load <16 x float>, ptr %v86
  %v115 = load <16 x float>, ptr %v87
  %v116 = load <16 x float>, ptr %v88
  %v117 = load <16 x float>, ptr %v89
  %v118 = load <16 x float>, ptr %v90
  %v119 = load <16 x float>, ptr %v91
  %v120 = load <16 x float>, ptr %v92
  %v121 = load <16 x float>, ptr %v93
  %v122 = load <16 x float>, ptr %v94
  %v123 = load <16 x float>, ptr %v95
  %v124 = load <16 x float>, ptr %v96
  %v125 = load <16 x float>, ptr %v97
  %v126 = load <16 x float>, ptr %v98
  %v127 = load <16 x float>, ptr %v99
  %v128 = load <16 x float>, ptr %v100
  %v129 = load <16 x float>, ptr %v101
  %v130 = load <16 x float>, ptr %v102
  %v131 = load <16 x float>, ptr %v103
  %v132 = load <16 x float>, ptr %v104
  %v133 = load <16 x float>, ptr %v105
  %v134 = load <16 x float>, ptr %v106
  %v135 = load <16 x float>, ptr %v107
  %v137 = mul i64 %v111, 4
  %v139 = getelementptr i8, ptr %v138, i64 %v137
  %v140 = load float, ptr %v139, align 1
  %v141 = getelementptr i8, ptr %v139, i64 512
  %v142 = load float, ptr %v141, align 1
  %v143 = getelementptr i8, ptr %v139, i64 1024
  %v144 = load float, ptr %v143, align 1
  %v145 = getelementptr i8, ptr %v139, i64 1536
  %v146 = load float, ptr %v145, align 1
  %v147 = getelementptr i8, ptr %v139, i64 2048
  %v148 = load float, ptr %v147, align 1
  %v149 = getelementptr i8, ptr %v139, i64 2560
  %v150 = load float, ptr %v149, align 1
  %v151 = getelementptr i8, ptr %v139, i64 3072
  %v152 = load float, ptr %v151, align 1
  %v153 = getelementptr i8, ptr %v139, i64 3584
  %v154 = load float, ptr %v153, align 1
  %v155 = getelementptr i8, ptr %v139, i64 4096
  %v156 = load float, ptr %v155, align 1
  %v162 = getelementptr i8, ptr %v161, i64 %v137
  %v163 = load float, ptr %v162, align 1
  %v168 = getelementptr i8, ptr %v167, i64 %v137
  %v169 = load float, ptr %v168, align 1
  %v170 = insertelement <1 x float> poison, float %v140, i32 0
  %v171 = shufflevector <1 x float> %v170, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v173 = mul i64 %v111, 128
  %v175 = getelementptr i8, ptr %v174, i64 %v173
  %v176 = load <16 x float>, ptr %v175, align 1
  %v177 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v171, <16 x float> %v176, <16 x float> %v114)
  store <16 x float> %v177, ptr %v86
  %v178 = getelementptr i8, ptr %v175, i64 64
  %v179 = load <16 x float>, ptr %v178, align 1
  %v180 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v171, <16 x float> %v179, <16 x float> %v115)
  store <16 x float> %v180, ptr %v87
  %v181 = insertelement <1 x float> poison, float %v142, i32 0
  %v182 = shufflevector <1 x float> %v181, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v183 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v182, <16 x float> %v176, <16 x float> %v116)
  store <16 x float> %v183, ptr %v88
  %v184 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v182, <16 x float> %v179, <16 x float> %v117)
  store <16 x float> %v184, ptr %v89
  %v185 = insertelement <1 x float> poison, float %v144, i32 0
  %v186 = shufflevector <1 x float> %v185, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v187 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v186, <16 x float> %v176, <16 x float> %v118)
  store <16 x float> %v187, ptr %v90
  %v188 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v186, <16 x float> %v179, <16 x float> %v119)
  store <16 x float> %v188, ptr %v91
  %v189 = insertelement <1 x float> poison, float %v146, i32 0
  %v190 = shufflevector <1 x float> %v189, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v191 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v190, <16 x float> %v176, <16 x float> %v120)
  store <16 x float> %v191, ptr %v92
  %v192 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v190, <16 x float> %v179, <16 x float> %v121)
  store <16 x float> %v192, ptr %v93
  %v193 = insertelement <1 x float> poison, float %v148, i32 0
  %v194 = shufflevector <1 x float> %v193, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v195 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v194, <16 x float> %v176, <16 x float> %v122)
  store <16 x float> %v195, ptr %v94
  %v196 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v194, <16 x float> %v179, <16 x float> %v123)
  store <16 x float> %v196, ptr %v95
  %v197 = insertelement <1 x float> poison, float %v150, i32 0
  %v198 = shufflevector <1 x float> %v197, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v199 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v198, <16 x float> %v176, <16 x float> %v124)
  store <16 x float> %v199, ptr %v96
  %v200 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v198, <16 x float> %v179, <16 x float> %v125)
  store <16 x float> %v200, ptr %v97
  %v201 = insertelement <1 x float> poison, float %v152, i32 0
  %v202 = shufflevector <1 x float> %v201, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v203 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v202, <16 x float> %v176, <16 x float> %v126)
  store <16 x float> %v203, ptr %v98
  %v204 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v202, <16 x float> %v179, <16 x float> %v127)
  store <16 x float> %v204, ptr %v99
  %v205 = insertelement <1 x float> poison, float %v154, i32 0
  %v206 = shufflevector <1 x float> %v205, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v207 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v206, <16 x float> %v176, <16 x float> %v128)
  store <16 x float> %v207, ptr %v100
  %v208 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v206, <16 x float> %v179, <16 x float> %v129)
  store <16 x float> %v208, ptr %v101
  %v209 = insertelement <1 x float> poison, float %v156, i32 0
  %v210 = shufflevector <1 x float> %v209, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v211 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v210, <16 x float> %v176, <16 x float> %v130)
  store <16 x float> %v211, ptr %v102
  %v212 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v210, <16 x float> %v179, <16 x float> %v131)
  store <16 x float> %v212, ptr %v103
  %v213 = insertelement <1 x float> poison, float %v163, i32 0
  %v214 = shufflevector <1 x float> %v213, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v215 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v214, <16 x float> %v176, <16 x float> %v132)
  store <16 x float> %v215, ptr %v104
  %v216 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v214, <16 x float> %v179, <16 x float> %v133)
  store <16 x float> %v216, ptr %v105
  %v217 = insertelement <1 x float> poison, float %v169, i32 0
  %v218 = shufflevector <1 x float> %v217, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v219 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v218, <16 x float> %v176, <16 x float> %v134)
  store <16 x float> %v219, ptr %v106
  %v220 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v218, <16 x float> %v179, <16 x float> %v135)
  store <16 x float> %v220, ptr %v107
  %v221 = add nsw i64 %v111, 1
  store i64 %v221, ptr %v108
  br label %b109
b110:
  %v222 = load <16 x float>, ptr %v86
  %v223 = load <16 x float>, ptr %v87
  %v224 = load <16 x float>, ptr %v88
  %v225 = load <16 x float>, ptr %v89
  %v226 = load <16 x float>, ptr %v90
  %v227 = load <16 x float>, ptr %v91
  %v228 = load <16 x float>, ptr %v92
  %v229 = load <16 x float>, ptr %v93
  %v230 = load <16 x float>, ptr %v94
  %v231 = load <16 x float>, ptr %v95
  %v232 = load <16 x float>, ptr %v96
  %v233 = load <16 x float>, ptr %v97
  %v234 = load <16 x float>, ptr %v98
  %v235 = load <16 x float>, ptr %v99
  %v236 = load <16 x float>, ptr %v100
  %v237 = load <16 x float>, ptr %v101
  %v238 = load <16 x float>, ptr %v102
  %v239 = load <16 x float>, ptr %v103
  %v240 = load <16 x float>, ptr %v104
  %v241 = load <16 x float>, ptr %v105
  %v242 = load <16 x float>, ptr %v106
  %v243 = load <16 x float>, ptr %v107
  %v245 = mul i64 %v83, 4224
  %v247 = getelementptr i8, ptr %v246, i64 %v245
  store <16 x float> %v222, ptr %v247, align 1
  %v248 = getelementptr i8, ptr %v247, i64 64
  store <16 x float> %v223, ptr %v248, align 1
  %v249 = getelementptr i8, ptr %v247, i64 384
  store <16 x float> %v224, ptr %v249, align 1
  %v250 = getelementptr i8, ptr %v247, i64 448
  store <16 x float> %v225, ptr %v250, align 1
  %v251 = getelementptr i8, ptr %v247, i64 768
  store <16 x float> %v226, ptr %v251, align 1
  %v252 = getelementptr i8, ptr %v247, i64 832
  store <16 x float> %v227, ptr %v252, align 1
  %v253 = getelementptr i8, ptr %v247, i64 1152
  store <16 x float> %v228, ptr %v253, align 1
  %v254 = getelementptr i8, ptr %v247, i64 1216
  store <16 x float> %v229, ptr %v254, align 1
  %v255 = getelementptr i8, ptr %v247, i64 1536
  store <16 x float> %v230, ptr %v255, align 1
  %v256 = getelementptr i8, ptr %v247, i64 1600
  store <16 x float> %v231, ptr %v256, align 1
  %v257 = getelementptr i8, ptr %v247, i64 1920
  store <16 x float> %v232, ptr %v257, align 1
  %v258 = getelementptr i8, ptr %v247, i64 1984
  store <16 x float> %v233, ptr %v258, align 1
  %v259 = getelementptr i8, ptr %v247, i64 2304
  store <16 x float> %v234, ptr %v259, align 1
  %v260 = getelementptr i8, ptr %v247, i64 2368
  store <16 x float> %v235, ptr %v260, align 1
  %v261 = getelementptr i8, ptr %v247, i64 2688
  store <16 x float> %v236, ptr %v261, align 1
  %v262 = getelementptr i8, ptr %v247, i64 2752
  store <16 x float> %v237, ptr %v262, align 1
  %v263 = getelementptr i8, ptr %v247, i64 3072
  store <16 x float> %v238, ptr %v263, align 1
  %v264 = getelementptr i8, ptr %v247, i64 3136
  store <16 x float> %v239, ptr %v264, align 1
  %v265 = getelementptr i8, ptr %v247, i64 3456
  store <16 x float> %v240, ptr %v265, align 1
  %v266 = getelementptr i8, ptr %v247, i64 3520
  store <16 x float> %v241, ptr %v266, align 1
  %v267 = getelementptr i8, ptr %v247, i64 3840
  store <16 x float> %v242, ptr %v267, align 1
  %v268 = getelementptr i8, ptr %v247, i64 3904
  store <16 x float> %v243, ptr %v268, align 1
  %v269 = add nsw i64 %v83, 1
  store i64 %v269, ptr %v80
  br label %b81
b82:
  %v270 = add nsw i64 %v77, 1
  store i64 %v270, ptr %v74
  br label %b75
b76:
  store i64 0, ptr %v271
  %v288 = getelementptr i8, ptr %v12, i64 %v56
  %v291 = mul i64 %v24, 128
  %v294 = getelementptr i8, ptr %v16, i64 %v291
  br label %b272
b272:
  %v274 = load i64, ptr %v271
  %v275 = icmp sge i64 %v274, 64
  br i1 %v275, label %b273, label %b276
b276:
  store i64 0, ptr %v277
  %v283 = mul i64 %v274, 384
  %v285 = getelementptr i8, ptr %v29, i64 %v283
  %v292 = mul i64 %v274, 256
  %v295 = getelementptr i8, ptr %v294, i64 %v292
  br label %b278
b278:
  %v280 = load i64, ptr %v277
  %v281 = icmp sge i64 %v280, 1
  br i1 %v281, label %b279, label %b282
b282:
  %v284 = mul i64 %v280, 256
  %v286 = getelementptr i8, ptr %v285, i64 %v284
  %v287 = load <64 x float>, ptr %v286, align 1
  %v289 = getelementptr i8, ptr %v288, i64 %v284
  %v290 = load <64 x float>, ptr %v289, align 1
  %v293 = mul i64 %v280, 128
  %v296 = getelementptr i8, ptr %v295, i64 %v293
  %v297 = fadd <64 x float> %v287, %v290
  %v298 = fcmp ogt <64 x float> splat (float 0x0000000000000000), %v297
  %v299 = select <64 x i1> %v298, <64 x float> splat (float 0x0000000000000000), <64 x float> %v297
  %v300 = fptrunc <64 x float> %v299 to <64 x half>
  %v301 = bitcast <64 x half> %v300 to <64 x i16>
  store <64 x i16> %v301, ptr %v296, align 1
  %v302 = add nsw i64 %v280, 1
  store i64 %v302, ptr %v277
  br label %b278
b279:
  %v303 = add nsw i64 %v274, 1
  store i64 %v303, ptr %v271
  br label %b272
b273:
  %v304 = add nsw i64 %v24, 1
  store i64 %v304, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v305 = load i64, ptr %v0
  ret i64 %v305
b306:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
